#pragma once

#include "app/desktop/editor/canvas/level_picture.h"
#include "app/desktop/editor/forms/level_form.h"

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

/// The stamps that the level's rules allow, on pages that are each a little map in the game's own art, and
/// the form of the chosen one.
class StampPalette : public coil::LevelForm { // qmllint needs the full name
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(Page page MEMBER m_page WRITE setPage NOTIFY changed)
    // The rest are about the page's stamps.
    Q_PROPERTY(coil::Picture* picture READ picture CONSTANT)
    Q_PROPERTY(QList<QString> titles READ titlesOnPage NOTIFY changed)
    /// Short enough to stand under a picture.
    Q_PROPERTY(QList<QString> labels READ labels NOTIFY changed)
    Q_PROPERTY(int chosen READ chosenOnPage NOTIFY changed)
    /// Stamps lie row by row on every other cell of the picture, from [1, 1].
    Q_PROPERTY(int columns READ columns CONSTANT)

public:
    /// The last holds none of these stamps, but the user's saved selections.
    enum class Page { Basics, Terrain, Things, Decor, Saved };
    Q_ENUM(Page)

    explicit StampPalette(LevelDocument& document);

    /// Chooses the first stamp there, if it has any.
    void setPage(Page page);
    Picture* picture() { return &m_levelPicture.picture(); }
    /// Of all pages.
    QStringList titles() const;
    QStringList titlesOnPage() const { return titles().mid(firstOn(m_page), onPage().size()); }
    QStringList labels() const;
    static int columns() { return 5; }
    int chosenOnPage() const { return m_chosen - firstOn(m_page); }
    const Stamp& stamp() const { return m_stamps[m_chosen]; }

    /// Turns to its page.
    void choose(int index);
    Q_INVOKABLE void chooseOnPage(int place);
    /// Chooses what lies topmost on a cell.
    void pick(Cell cell);

Q_SIGNALS:
    void changed();
    void chose();

private:
    void addLines() override;
    void offerMoreThings();
    void listStamps();
    /// -1 if there is none of its kind.
    int find(const Stamp& stamp) const;
    int firstOn(Page page) const;
    std::span<const Stamp> onPage() const;
    void draw();

    std::vector<Stamp> m_stamps; ///< Page by page.
    Page m_page = Page::Basics;
    int m_chosen = 0;
    LevelPicture m_levelPicture;
};

} // namespace coil
