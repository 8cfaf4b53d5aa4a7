[[vk::binding(0)]] RWStructuredBuffer<unsigned int> cubes;
[[vk::binding(1)]] StructuredBuffer<unsigned int> numbers;

[numthreads(4, 1, 1)]
void main(unsigned int index : SV_DispatchThreadID) {
    cubes[index] = numbers[index] * numbers[index] * numbers[index];
}
