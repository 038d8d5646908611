#include "app/desktop/render/blaze/blaze_view.h"

namespace coil {
namespace {

/// Where cells are smaller, spines get a short shader and lose their glow, since they may fill the view.
constexpr float kLeastRibbedPixels = 7.5F;
constexpr float kFarGirth = 0.5F;

} // namespace

void BlazeView::update(const Drawing& drawing, const SurfaceLayout& layout, const Camera& camera,
                       Atlas& atlas, float pixelRatio) {
    const bool isFar = camera.cellPixels() * pixelRatio < kLeastRibbedPixels;
    m_hasFire = drawing.warmsShaders || !drawing.fire.rects().empty();
    m_hasSpines = drawing.hasSpines && (!isFar || drawing.warmsShaders);
    m_hasFarSpines = drawing.hasSpines && (isFar || drawing.warmsShaders);
    if (m_hasFire)
        m_burningGround.setGround(drawing.fire.rects(), layout, camera, true);
    if (m_hasFire && !drawing.fire.texture().texels.empty())
        m_fire.follow(drawing.fire.texture());
    if (drawing.hasSpines) {
        m_floorSprites.setSprites(drawing.floorSprites, layout, camera, atlas, pixelRatio);
        (isFar ? m_farSpines : m_spines).setBones(drawing.bones, isFar ? kFarGirth : 1, layout, camera);
        (isFar ? m_spines : m_farSpines).setBones({}, 1, layout, camera);
    }
    Q_EMIT changed();
}

} // namespace coil
