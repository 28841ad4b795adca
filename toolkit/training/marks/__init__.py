"""Makes pages with signatures, stamps, codes and pictures, and trains the network on them."""
