"""Which answer a sentence means, typed or spoken."""
