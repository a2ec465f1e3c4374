cmake_minimum_required(VERSION 3.20)
project(blend C)
add_library(blend blend.c blend_sse2.c)
