#pragma once

#include "core/base/prefix_refusals.h"

#include <QJsonObject>

#include <map>
#include <memory>
#include <vector>

namespace coil::tiled {

/// Custom properties by canonicalName(), spelt as in a level file.
using Properties = std::map<std::string, std::string, std::less<>>;

/// A map, layer, tileset, tile or object, named as in Tiled's JSON whichever syntax its file has. Whatever
/// does not fit throws a Refusal that says where it is.
class Element {
public:
    /// The root of a file in either syntax. `type` is what it must be: "map", "tileset" or "template".
    Element(std::string_view bytes, const std::string& file, std::string_view type);

    /// A path that is written in this element's file.
    std::string resolved(const std::string& path) const;
    /// The file, with the line in XML, and the element's name or number.
    std::string place() const;
    [[noreturn]] void refuse(const std::string& cause) const { throw Refusal(place() + ": " + cause); }

    bool has(const char* key) const { return m_json.contains(QLatin1String(key)); }
    QJsonValue operator[](const char* key) const { return m_json[QLatin1String(key)]; }
    /// Empty when it is missing.
    std::string text(const char* key) const;
    bool flag(const char* key, bool otherwise = false) const;
    /// Finite, and small enough to add up.
    double number(const char* key, double otherwise = 0) const;
    /// Counts as 0 when it is missing.
    std::int64_t whole(const char* key, std::int64_t least, std::int64_t most) const;
    /// Those of a list, or a single one. `noun` names each in messages.
    std::vector<Element> children(const char* key, const char* noun) const;

    /// Tiled 1.9 calls it "class". In canonical spelling.
    std::string type() const;
    Properties properties() const;
    /// This, with all that it leaves unsaid taken from a template's object, but for the properties.
    Element over(const Element& base) const;

private:
    QJsonObject m_json;
    std::shared_ptr<const std::string> m_file;
    const char* m_noun = nullptr; ///< Null for the root.
};

} // namespace coil::tiled
