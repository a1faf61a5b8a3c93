"""What a child says that is no answer: trouble, feelings, questions and news of herself."""
