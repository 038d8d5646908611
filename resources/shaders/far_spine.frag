// A spine seen from so far away that it is a string of beads in a band of flame. See spine.frag.
VARYING vec2 uv;
VARYING vec2 onFace;
VARYING vec4 colour;

void MAIN() {
    float side = abs(uv.y) + 0.5 * abs(fract(0.5 * uv.x) - 0.5);
    float bone = clamp(2.2 - 3.2 * side, 0.0, 1.0);
    float shown = max(abs(onFace.x), abs(onFace.y)) > 1.0 ? 0.0 : clamp(4.6 - 4.0 * side, 0.0, 1.0);
    FRAGCOLOR = vec4(mix(colour.rgb, vec3(1.0, 0.95, 0.8), bone), 1.0) * (colour.a * shown);
}
