kernel void square(global uint *squares, global const uint *numbers) {
    size_t index = get_global_id(0);
    squares[index] = numbers[index] * numbers[index];
}
