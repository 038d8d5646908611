VARYING vec3 place;

void MAIN() {
    // It fades before the view's border would cut it off.
    vec2 fade = min(3.0 - 3.0 * abs(place.xy), 1.0);
    float strength = (1.0 - place.z) * (1.0 - place.z) * fade.x * fade.y;
    // Half a step of noise hides the bands of so dark a gradient.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    FRAGCOLOR = vec4(backdrop + tint * strength + dither / 255.0, 1.0);
}
