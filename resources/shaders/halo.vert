VARYING float strength;

void MAIN() {
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
    // It fades before the view's border would cut it off.
    vec2 fade = smoothstep(1.0, 0.55, abs(POSITION.xy / POSITION.w));
    strength = COLOR.a * fade.x * fade.y;
}
