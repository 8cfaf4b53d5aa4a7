cmake_minimum_required(VERSION 3.16)
project(compile C)

find_package(Spirula 0.1 REQUIRED)
add_executable(compile compile.c)
target_link_libraries(compile PRIVATE Spirula::spirula)
