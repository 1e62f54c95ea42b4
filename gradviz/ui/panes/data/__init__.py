"""The data and the hypothesis. Which picture shows them depends on the number of features, and on y."""
