#include "app/desktop/render/blaze/town_picture.h"

#include "app/desktop/render/blaze/air_art.h"
#include "app/desktop/render/blaze/serpent_art.h"
#include "app/desktop/render/blaze/town_art.h"
#include "app/desktop/render/blaze/villager_art.h"
#include "core/look/temper.h"

namespace coil {

void TownPicture::update(const IndexedScene& indexed, const Fires& fires, const Moment& moment,
                         Sprites& sprites) {
    const Scene& scene = indexed.scene();
    m_hasSerpents =
        std::ranges::any_of(indexed.all(Kind::Body), [&scene](EntityId id) { return hasSpine(scene[id]); });
    m_isUnderWay = m_hasSerpents && !indexed.isNew();
    m_jolt = joltOf(indexed, moment);
    m_fire.update(indexed, fires, moment);
    m_bones.clear();
    addSpines(m_bones, indexed, moment);
    m_floorSprites.clear();
    addTown(m_floorSprites, sprites, indexed, fires, moment);
    addActors(sprites, indexed, moment);
    addSkulls(m_floorSprites, sprites, indexed, moment);
    if (scene.stage().as<Theme>(Field::Theme) == Theme::Snow)
        addSnowfall(sprites, scene.surface(), moment);
}

} // namespace coil
