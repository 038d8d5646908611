// The ground inside a loop. A texel of `cells` has the fire's heat in red, and how burnt the ground is in green.
void MAIN() {
    vec2 state = texture(cells, inTextures(uv)).rg;

    // Rows of pointed tongues rise, bent by slower waves.
    vec2 swirl = waves(vec2(dot(uv, vec2(0.13, 0.17)), dot(uv, vec2(-0.11, 0.21))) + seconds * vec2(0.9, 0.6));
    vec2 tips = abs(2.0 * fract(uv.x * vec2(0.53, 0.31) + 0.7 * swirl) - 1.0);
    float row = fract(0.36 * uv.y + 1.2 * seconds + 0.5 * tips.x * tips.x + 0.45 * tips.y + 0.3 * swirl.y);
    float gap = 0.78 * max(row, 1.0 - 9.0 * row) + 0.22 * abs(swirl.x - tips.y);

    float heat = state.r * (1.6 - 0.85 * gap) - 0.04 - 0.4 * gap;
    vec4 flame = vec4(clamp(vec3(0.62, 0.06, 0.03) + heat * vec3(1.3, 0.8, 0.0), 0.0, 1.0), 1.0);
    flame.b += clamp(1.1 * heat - 0.65, 0.0, 0.8);
    vec4 burnt = vec4(0.11 + 0.6 * state.r, 0.08, 0.11, 1.0) * (0.8 * state.g);
    FRAGCOLOR = mix(burnt, flame, clamp(6.0 * heat, 0.0, 1.0));
}
