"""All that talks to a person: the command line, the prompt, posts and pages."""
