"""The chat-model reasoner. A model reads and quotes; code checks each quotation and decides."""
