"""The bulls-and-cows command. The wheel carries this package as bulls_and_cows."""
