#include "core/scene/hash.h"

#include "core/scene/scene.h"

#include <xxhash.h>

#include <iomanip>
#include <sstream>

namespace coil {
namespace {

/// Ends a list of (index, value) pairs.
constexpr std::int64_t kEndOfList = -1;

template <class Values>
void addNonZero(Hasher& hasher, const Values& values) {
    for (std::int64_t index = 0; index < std::ssize(values); ++index)
        if (const auto value = static_cast<std::int64_t>(values[index]); value != 0)
            hasher << index << value;
    hasher << kEndOfList;
}

void add(Hasher& hasher, Place place) {
    hasher << place.face << place.x << place.y << place.angle;
}

void add(Hasher& hasher, const Entity& entity) {
    hasher << static_cast<int>(entity.kind) << entity.movedAt << entity.trail.size();
    add(hasher, entity.place);
    auto fields = entity.fields;
    for (int field = 0; field < std::ssize(fields); ++field)
        if (isAnnotation(static_cast<Field>(field)))
            fields[field] = 0;
    addNonZero(hasher, fields);
    for (auto serial = entity.trail.tailSerial(); serial <= entity.trail.headSerial(); ++serial) {
        const Node& node = entity.trail.at(serial);
        add(hasher, node.place);
        hasher << (node.fed + 2 * node.warped);
    }
}

} // namespace

Hasher& Hasher::operator<<(std::int64_t number) {
    for (int shift = 0; shift < 64; shift += 8)
        m_bytes.push_back(static_cast<char>(number >> shift));
    return *this;
}

Hasher& Hasher::operator<<(std::string_view text) {
    *this << std::ssize(text);
    m_bytes += text;
    return *this;
}

std::uint64_t Hasher::value() const {
    return XXH3_64bits(m_bytes.data(), m_bytes.size());
}

std::string Hasher::hex() const {
    std::ostringstream text;
    text << std::hex << std::setfill('0') << std::setw(16) << value();
    return text.str();
}

std::string hashOf(const Scene& scene) {
    Hasher hasher;
    const Surface& surface = scene.surface();
    hasher << nameOf(surface.shape()) << surface.faceWidth() << surface.faceHeight() << scene.tick();
    addNonZero(hasher, scene.tiles());
    // Signs stand for the whole match, so without them each later id would be lower by their number.
    for (EntityId id = 0, signs = 0; id < std::ssize(scene.entities()); ++id) {
        if (scene[id].kind == Kind::Prop && scene[id].figure() == Figure::Sign) {
            ++signs;
        } else if (scene[id].kind != Kind::None) {
            hasher << id - signs;
            add(hasher, scene[id]);
        }
    }
    if (!scene.scorches().empty())
        addNonZero(hasher, scene.scorches());
    return hasher.hex();
}

} // namespace coil
