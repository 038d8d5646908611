// The Frame as a panel of round LEDs. The middle of each dot is its pixel's colour exactly.
void MAIN() {
    Point point = locate();
    vec3 led = texture(cells, inTextures(uv)).rgb;
    float away = length(point.within);

    float onEdge = smoothstep(-1.5 * point.pixel, 0.0, point.beyond);
    vec3 board = mix(vec3(0.018, 0.02, 0.028), vec3(0.3, 0.34, 0.5), onEdge) + led * 0.3 * smoothstep(0.8, 0.3, away);
    vec3 lens = led == vec3(0.0) ? vec3(0.1, 0.11, 0.15) * onFace.y * onFace.y : led;
    // Dots that are too small to draw blend into their mean, and so do not shimmer.
    float onDot = mix(cover(away - 0.38, point), 0.7, smoothstep(0.2, 0.45, point.pixel));
    FRAGCOLOR = vec4(isOnRim(point) ? backdrop : mix(board, lens, onDot * (1.0 - 0.5 * onEdge)), 1.0);
}
