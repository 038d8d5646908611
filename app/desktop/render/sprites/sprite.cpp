#include "app/desktop/render/sprites/sprite.h"

#include <QDirIterator>
#include <QHash>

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

SpriteImage::SpriteImage(std::string_view name) {
    static const auto indices = [] {
        QHash<QByteArray, int> byName;
        for (int index = 0; const QString& file : artFiles())
            byName.insert(file.section('/', 2).section('.', 0, 0).toUtf8(), index++);
        return byName;
    }();
    m_index = indices.value(QByteArray::fromRawData(name.data(), name.size()), -1);
    if (m_index < 0)
        qFatal("There is no art called '%s'", std::string(name).c_str());
}

SpriteImage SpriteImage::digit(int digit) {
    static const SpriteImage zero("digit_0");
    SpriteImage image = zero;
    image.m_index += digit;
    return image;
}

const QString& SpriteImage::file() const {
    return artFiles()[m_index];
}

Sprite modelAt(const Spot& spot, const Solid& solid, float height) {
    static const SpriteImage unused("block");
    return {.image = unused, .spot = spot, .height = height, .solid = solid};
}

void standFor(Sprites& sprites, std::size_t first, const Solid& solid, float height) {
    for (Sprite& sprite : std::span(sprites).subspan(first))
        sprite.solid.model = Model::Omitted;
    sprites[first] = sprites[first].shownAs(solid).raisedTo(height);
}

void addNumber(Sprites& sprites, int number, Spot spot, float rise, float size, Tint tint) {
    const std::string digits = std::to_string(number);
    const float advance = 0.52F * size;
    spot.angle = 0;
    for (float x = -advance * (digits.size() - 1) / 2; const char digit : digits) {
        sprites.push_back({SpriteImage::digit(digit - '0'), spot, size, tint, true, {x, -rise}});
        x += advance;
    }
}

} // namespace coil
