// The editor's grid. Every eighth line is stronger, and is all that remains when cells are small.
float linesEvery(float cells, Point point) {
    vec2 away = (0.5 - abs(fract(uv / cells) - 0.5)) * cells * point.density;
    return clamp(1.0 - min(away.x, away.y), 0.0, 1.0) * clamp(0.2 * cells * point.density - 1.0, 0.0, 1.0);
}

void MAIN() {
    Point point = locate();
    float strength = 0.13 * linesEvery(1.0, point) + 0.14 * linesEvery(8.0, point);
    FRAGCOLOR = vec4(point.beyond > 0.0 ? 0.0 : strength);
}
