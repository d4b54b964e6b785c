"""The SDK beside the engines that it runs, called directly."""
