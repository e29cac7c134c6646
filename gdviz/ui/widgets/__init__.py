"""Controls that know nothing of gradient descent."""
