# Builds only the part of llama-cpp-python that companion loads: libllama and ggml.
#
# CMake reads this file when the environment variable CMAKE_TOOLCHAIN_FILE holds its full path.
# CMAKE_ARGS cannot do the same, as llama-cpp-python overwrites -DLLAMA_BUILD_COMMON=OFF.

# The helpers of llama.cpp's own programs, with their HTTP client and template engine.
set(LLAMA_BUILD_COMMON OFF)

# libmtmd, for models that take pictures and sound.
set(LLAVA_BUILD OFF)
