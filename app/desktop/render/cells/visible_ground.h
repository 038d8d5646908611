#pragma once

#include "app/desktop/render/cameras/camera.h"
#include "app/desktop/render/cells/cell_textures.h"

#include <QRect>

namespace coil {

/// A rectangle of cells on a face.
struct CellRect {
    int face = 0;
    QRect cells;
};

/// The ground that a camera can see, divided by how much drawing it needs. Software OpenGL runs every branch
/// of a shader for every pixel, so floor gets shorter shaders of its own.
struct VisibleGround {
    std::vector<CellRect> bare;
    std::vector<CellRect> empty; ///< Floor that lies along an edge, or in the glow or shadow of something.
    std::vector<CellRect> busy;  ///< With walls, bodies or text on it.

    /// In the dark, where there is a `shade`, bare ground is what has never been seen.
    void classify(const StateTexture& cells, const StateTexture* shade, const Surface& surface,
                  const Camera& camera);
};

/// Whether all texels are 0 in an area, which must lie within the face.
bool isEmpty(const StateTexture& texture, const Surface& surface, int face, QRect area);

/// The part of the state textures that a view must upload. On a vast map that is a little more than it
/// shows, and stays as it was `before` for as long as that will do.
QRect texelsInView(const SurfaceLayout& layout, const Camera& camera, QRect before);

/// The parts of the ground in view on which a texture has anything.
std::vector<CellRect> visibleRectsOf(const StateTexture& texture, const Surface& surface,
                                     const Camera& camera);

} // namespace coil
