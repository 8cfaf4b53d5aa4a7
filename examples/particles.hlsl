// A compute shader in HLSL. scripts/make-examples turns this file into particles.ll and particles.bc.

struct Particle {
    float4 position;
    float4 velocity;
};

[[vk::binding(0)]] RWStructuredBuffer<Particle> particles;
[[vk::binding(1)]] StructuredBuffer<float4> attractors;
[[vk::binding(2)]] cbuffer Step {
    float seconds;
    uint attractorCount;
};

groupshared float4 nearby[64];

[numthreads(64, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
    nearby[lane] = attractors[lane];
    GroupMemoryBarrierWithGroupSync();
    Particle particle = particles[id.x];
    for (uint index = 0; index < min(attractorCount, 64u); index++) {
        float3 pull = nearby[index].xyz - particle.position.xyz;
        float range = length(pull);
        if (range > 100) continue;
        if (range < 0.01) return;
        particle.velocity.xyz += normalize(pull) * nearby[index].w * seconds / (range * range);
    }
    particles[id.x].velocity = particle.velocity;
    particles[id.x].position = particle.position + particle.velocity * seconds;
}
