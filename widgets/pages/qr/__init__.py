"""QR codes, which any panel's connection can ask for."""
