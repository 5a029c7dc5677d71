"""ONNX Runtime and llama.cpp sessions, and the model files behind them."""
