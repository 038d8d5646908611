// A stretch of backbone in flame.
VARYING vec2 uv;     // x: vertebrae from the head; y: from -1 to 1 across the flames
VARYING vec2 onFace; // from -1 to 1 across the face
VARYING vec4 colour; // of the flames, which shrink as it darkens; alpha fades the whole

void MAIN() {
    vec2 slope = fwidth(uv);
    float sharpness = 1.0 / slope.y; // pixels from the middle to the side
    float side = abs(uv.y);
    float strength = max(colour.r, colour.b);

    // Tongues sweep back towards the tail, and differ from side to side.
    float along = uv.x - 3.4 * side * side + (uv.y > 0.0 ? 7.3 : 0.0);
    vec2 lick = abs(2.0 * fract(along * vec2(0.33, 0.127) + seconds * vec2(-2.4, 0.7)) - 1.0);
    float depth = strength * (0.47 + lick.x * (0.17 + 0.35 * lick.x * lick.y)) - side;
    vec3 fire = mix(colour.rgb * (0.55 + 0.45 * colour.rgb), colour.rgb + vec3(0.3, 0.45, 0.2), min(3.6 * depth, 1.0));
    fire = mix(fire, 0.3 * colour.rgb * colour.rgb + 0.02, clamp(3.6 - 9.0 * side, 0.0, 1.0));
    vec4 glow = vec4(colour.rgb, 0.6 * strength) * (1.0 - side);
    vec4 lit = mix(glow, vec4(fire, 1.0), clamp(max(depth, 0.3 - side) * sharpness + 0.5, 0.0, 1.0));

    // Each vertebra is a knuckle, and each second one bears ribs. Those too small to draw blend into their mean.
    // They fade as solid ones rise.
    float fromKnuckle = abs(fract(uv.x) - 0.5);
    float fromRib = abs(fract(0.5 * uv.x + 0.25 - 1.6 * side * side) - 0.5);
    float reach = max(0.19 - 0.62 * fromKnuckle * fromKnuckle, 0.5 - 15.0 * fromRib * fromRib);
    float bone = clamp((reach - side) * 0.5 * sharpness + 0.5, 0.0, 1.0);
    bone = mix(bone, clamp(1.3 - 3.6 * side, 0.0, 1.0), clamp(4.0 * slope.x - 1.4, 0.0, 1.0));
    vec3 ivory = mix(vec3(1.0, 0.98, 0.9), 0.6 + 0.4 * colour.rgb, side + 0.9 * fromKnuckle);

    float shown = step(max(abs(onFace.x), abs(onFace.y)), 1.0);
    FRAGCOLOR = mix(lit, vec4(ivory, 1.0), bone * (1.0 - rise)) * (colour.a * shown);
}
