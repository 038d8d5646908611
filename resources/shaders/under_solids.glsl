// The floor of a solid view: a theme's, with the shadows and the glow of what stands on it.
#define BARE

VARYING float sheen;

vec3 floorColour(Point point);

void MAIN() {
    Point point = locate();
    vec4 near = lightAt(vec2(-0.14, -0.22) * (1.0 - 2.0 * glow));

    vec3 colour = mix(floorColour(point), bannerColour, 0.6 * bannerCover(stateAt(point), point));
    colour *= (1.0 - 0.62 * near.a) * onFace.y;
    colour += glow * (near.rgb + 0.3 * near.a * edgeColour) * (1.0 + gridCover(point)) + edgeColour * sheen;
    FRAGCOLOR = inLight(isOnRim(point) ? mix(slabColour, edgeColour, rim < 1.5 ? rimCover(point, 0.0) : 0.0) : colour, point);
}
