#define GLM_FORCE_INTRINSICS
#define GLM_FORCE_DEFAULT_ALIGNED_GENTYPES
#include <glm/ext.hpp>
#include <glm/simd/integer.h>
#include <glm/simd/matrix.h>
