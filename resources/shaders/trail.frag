// A part of a trail: a line of light in its halo.
VARYING vec2 uv;     // y: from -1 to 1 across the halo, which is twice as wide as the line
VARYING vec2 onFace; // from -1 to 1 across the face
VARYING vec4 colour;

void MAIN() {
    float side = abs(uv.y);
    float solid = clamp((0.5 - side) / max(fwidth(uv.y), 0.0001) + 0.5, 0.0, 1.0);
    vec3 line = mix(colour.rgb, vec3(1.0), max(0.3 - 3.0 * side * side, 0.0));
    vec3 halo = colour.rgb * 1.3 * (1.0 - side) * (1.0 - side);
    FRAGCOLOR = mix(vec4(halo, 0.0), vec4(line, 1.0), solid) * step(max(abs(onFace.x), abs(onFace.y)), 1.0);
}
