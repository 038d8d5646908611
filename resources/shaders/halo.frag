VARYING float strength;

void MAIN() {
    // Half a step of noise hides the bands of so dark a gradient.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    FRAGCOLOR = vec4(backdrop + tint * strength + dither / 255.0, 1.0);
}
