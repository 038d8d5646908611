#include "app/desktop/render/sprites/sprite.h"

#include "core/look/rhythm.h"

#include <QDirIterator>

namespace coil {
namespace {

/// In the order of their names.
const QStringList& artFiles() {
    static const QStringList files = [] {
        QStringList found;
        for (QDirIterator file(":/art", QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            found.append(file.next());
        found.sort();
        return found;
    }();
    return files;
}

} // namespace

Glyph::Glyph(const char* name)
    : m_index(static_cast<int>(artFiles().indexOf(QString(":/art/%1.svg").arg(name)))) {
    if (m_index < 0)
        qFatal("There is no art called '%s'", name);
}

Glyph Glyph::digit(int digit) {
    static const Glyph zero("digit_0");
    Glyph glyph = zero;
    glyph.m_index += digit;
    return glyph;
}

const QString& Glyph::file() const {
    return artFiles()[m_index];
}

Rgb litColour(const Entity& body, Tick now) {
    const Rgb own = colourOf(body);
    return std::array{own, own.lightened(), kUntinted, Rgb{50, 52, 60}}[static_cast<int>(shineOf(body, now))];
}

void addNumber(Sprites& sprites, int number, Spot spot, float rise, float size, Tint tint) {
    const std::string digits = std::to_string(number);
    const float advance = 0.52F * size;
    spot.angle = 0;
    for (float x = -advance * (digits.size() - 1) / 2; const char digit : digits) {
        sprites.push_back({Glyph::digit(digit - '0'), spot, size, tint, true, {x, -rise}});
        x += advance;
    }
}

} // namespace coil
