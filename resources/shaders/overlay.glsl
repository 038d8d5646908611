// The search overlay. A texel of `cells` is red if blocked, green if searched and blue on a path, and
// has alpha in sight of an actor. Each state has a shape as well as a colour.
void MAIN() {
    Point point = locate();
    vec4 state = texture(cells, inTextures(uv));
    vec2 away = abs(point.within);
    float tile = cover(max(away.x, away.y) - 0.45, point);

    vec4 colour = vec4(1.0) * 0.66 * tile;
    colour = mix(colour, mix(vec4(1.0, 0.84, 0.1, 1.0) * 0.85 * tile, vec4(0.35, 0.25, 0.0, 1.0), cover(length(away) - 0.08, point)), state.g);
    colour = mix(colour, mix(vec4(0.1, 0.42, 1.0, 1.0) * 0.9 * tile, vec4(1.0), cover(away.x + away.y - 0.2, point)), state.b);
    colour = mix(colour, vec4(1.0, 0.14, 0.16, 1.0) * tile * (0.55 + 0.45 * stroke(away.x - away.y, 0.14, point)), state.r);
    colour = mix(colour, vec4(0.62, 0.1, 0.85, 1.0), state.a * stroke(max(away.x, away.y) - 0.43, 0.06, point));
    FRAGCOLOR = isOnRim(point) ? vec4(0.0) : colour;
}
