"""What the package is measured against. The PyTorch models also check its mathematics."""
