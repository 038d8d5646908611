#pragma once

#include "app/desktop/editor/canvas/level_picture.h"
#include "app/desktop/editor/level_document.h"
#include "app/desktop/forms/form_model.h"

namespace coil {

/// Something that a tool can put on the map.
struct Stamp {
    enum class Sort { Tile, Food, Start, Warp, Thing };

    Sort sort = Sort::Tile;
    Tile tile = Tile::Floor;
    Thing thing; ///< Without a cell.

    /// It can cover a whole shape, and is not just placed one at a time.
    bool spreads() const { return sort == Sort::Tile || sort == Sort::Food; }
    bool operator==(const Stamp&) const = default;
};

/// The stamps that the level's rules allow, laid out as a little map in the game's own art, and the form of
/// the chosen one.
class StampPalette : public coil::FormModel { // qmllint needs the full name
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(coil::Picture* picture READ picture CONSTANT)
    Q_PROPERTY(QStringList titles READ titles NOTIFY changed)
    Q_PROPERTY(int chosen READ chosen NOTIFY changed)
    /// Stamps lie row by row on every other cell of the picture, from [1, 1].
    Q_PROPERTY(int columns READ columns CONSTANT)

public:
    explicit StampPalette(const LevelDocument& document);

    Picture* picture() { return &m_levelPicture.picture(); }
    QStringList titles() const;
    static int columns() { return 5; }
    int chosen() const { return m_chosen; }
    const Stamp& stamp() const { return m_stamps[m_chosen]; }

    Q_INVOKABLE void choose(int index);
    /// Chooses what lies topmost on a cell.
    void pick(Cell cell);

Q_SIGNALS:
    void changed();
    void chose();

private:
    void addLines() override;
    void listStamps();
    /// -1 if there is none of its kind.
    int find(const Stamp& stamp) const;
    void draw();

    const LevelDocument& m_document;
    std::vector<Stamp> m_stamps;
    int m_chosen = 0;
    LevelPicture m_levelPicture;
};

} // namespace coil
