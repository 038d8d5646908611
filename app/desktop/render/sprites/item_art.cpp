#include "app/desktop/render/sprites/item_art.h"

#include "app/desktop/render/haunt/lock_art.h"

#include <algorithm>
#include <numbers>

namespace coil {
namespace {

struct Look {
    Glyph glyph;
    float size; ///< Cells.
    float glow;
};

const Look& lookOf(Figure figure) {
    static const Look apple{Glyph("apple"), 1.22F, 0};
    static const Look orb{Glyph("orb"), 1.2F, 0.7F};
    static const Look powerUp{Glyph("power_up"), 1.15F, 0.55F};
    static const Look berry{Glyph("berry"), 1.25F, 0.2F};
    static const Look fruit{Glyph("fruit"), 1.25F, 0.2F};
    static const Look star{Glyph("star"), 1.3F, 0.4F};
    static const Look vertebra{Glyph("blaze/vertebra"), 1.7F, 0};
    switch (figure) {
    case Figure::Vertebra: return vertebra;
    case Figure::Orb: return orb;
    case Figure::PowerUp: return powerUp;
    case Figure::Berry: return berry;
    case Figure::Fruit: return fruit;
    case Figure::Star: return star;
    default: return apple;
    }
}

/// A ring that drains as the item's time runs out.
void addLifeRing(Sprites& sprites, const Entity& item, const Moment& moment, float scale) {
    static const Glyph arc("arc");
    constexpr int kArcs = 24;

    const auto left = static_cast<float>(kArcs * (item[Field::Until] - moment.time) /
                                         (item[Field::Until] - item[Field::Since]));
    Spot spot = spotOf(item.place);
    for (int index = 0; index < kArcs && index < left; ++index) {
        spot.angle = 2 * std::numbers::pi_v<float> * index / kArcs;
        sprites.push_back(
            {arc, spot, 2.1F * scale, paint(colourOf(item).lightened(), std::min(left - index, 1.0F)), true});
    }
}

} // namespace

void addItem(Sprites& sprites, const Entity& item, const Moment& moment, float scale) {
    static const Glyph glow("glow");

    if (item.figure() == Figure::Key)
        return addKey(sprites, item, moment, scale);
    const Look& look = lookOf(item.figure());
    const Spot spot = spotOf(item.place);
    const float size = scale * (1 + 0.05F * moment.sway(spot, 3.2F));
    if (look.glow > 0)
        sprites.push_back({glow, spot, 2.8F * size, shine(colourOf(item), look.glow)});
    if (item[Field::Until] != 0)
        addLifeRing(sprites, item, moment, scale);
    sprites.push_back({look.glyph, spot, look.size * size, paint(kUntinted), true});
}

} // namespace coil
