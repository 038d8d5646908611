#include "app/formats/tiled/element.h"

#include "app/formats/tiled/xml.h"
#include "core/base/text_lines.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

#include <cmath>
#include <filesystem>

using namespace std::string_view_literals;

namespace coil::tiled {
namespace {

constexpr double kLargestNumber = 1e10;
// In bytes. Nothing longer has a meaning, and each object gets a copy of what it inherits.
constexpr std::size_t kLongestName = 100;
constexpr std::size_t kLongestValue = 500;

QJsonObject parseJson(std::string_view text, const std::string& file) {
    if (text.find('\0') != std::string_view::npos)
        SourcePlace{file}.refuse(kNotUtf8);
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(QByteArrayView(text).toByteArray(), &error);
    if (error.error != QJsonParseError::NoError)
        SourcePlace{file}
            .below(static_cast<int>(std::ranges::count(text.substr(0, error.offset), '\n')))
            .refuse(error.error == QJsonParseError::IllegalUTF8String
                        ? kNotUtf8
                        : "this is neither XML nor valid JSON: " + error.errorString().toStdString());
    return document.object();
}

QJsonObject parseEitherSyntax(std::string_view text, const std::string& file) {
    if (text.starts_with(kByteOrderMark))
        text.remove_prefix(kByteOrderMark.size());
    // Only XML may be in UTF-16, and its reader sees to that.
    constexpr std::string_view kBlanksInAnyEncoding = " \t\r\n\xFE\xFF\0"sv;
    const std::size_t first = text.find_first_not_of(kBlanksInAnyEncoding);
    return first != std::string_view::npos && text[first] == '<' ? parseXml(text, file)
                                                                 : parseJson(text, file);
}

/// A list has commas between its items. The members of a class mean nothing here.
std::string textOfProperty(const Element& property, int depth = 0) {
    if (property.text("type") == "class" || depth > kMaxNesting)
        return "{...}";
    if (!property["value"].isArray())
        return std::string(trimmed(property.text("value")));
    std::string list;
    for (const Element& item : property.children("value", "item"))
        list += (list.empty() ? "" : ", ") + textOfProperty(item, depth + 1);
    return list;
}

} // namespace

Element::Element(std::string_view bytes, const std::string& file, std::string_view type)
    : m_json(parseEitherSyntax(bytes, file)), m_file(std::make_shared<const std::string>(file)) {
    if (text("type") != type && (has("type") || !has("tilewidth"))) // early JSON does not say what it is
        refuse("this is not a Tiled " + std::string(type));
}

std::string Element::resolved(const std::string& path) const {
    return std::filesystem::path(*m_file).parent_path() / path;
}

std::string Element::place() const {
    std::string place = *m_file + (has(kLineKey) ? ':' + text(kLineKey) : "");
    if (!m_noun)
        return place;
    place.append(": ").append(m_noun);
    if (const std::string name = text("name"); !name.empty())
        return place + ' ' + inQuotes(name);
    return has("id") ? place + ' ' + text("id") : place;
}

std::string Element::text(const char* key) const {
    const QJsonValue value = (*this)[key];
    return (value.isDouble() ? QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest)
                             : value.toVariant().toString())
        .toStdString();
}

bool Element::flag(const char* key, bool otherwise) const {
    return has(key) ? (*this)[key].toVariant().toBool() : otherwise;
}

double Element::number(const char* key, double otherwise) const {
    if (!has(key))
        return otherwise;
    bool isNumber = false;
    const double value = (*this)[key].toVariant().toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value) || std::abs(value) > kLargestNumber)
        refuse(inQuotes(key) + " must be a number of at most ten digits, not " + inQuotes(text(key)));
    return value;
}

std::int64_t Element::whole(const char* key, std::int64_t least, std::int64_t most) const {
    const double value = number(key);
    const auto integer = static_cast<std::int64_t>(value);
    if (value != std::trunc(value) || integer < least || integer > most)
        refuse(inQuotes(key) + " must be a whole number from " + std::to_string(least) + " to " +
               std::to_string(most) + (has(key) ? ", not " + inQuotes(text(key)) : ", but is missing"));
    return integer;
}

std::vector<Element> Element::children(const char* key, const char* noun) const {
    const QJsonValue value = (*this)[key];
    std::vector<Element> children;
    for (const auto item : value.isObject() ? QJsonArray{value} : value.toArray()) {
        if (!item.isObject() || std::ssize(children) == kMaxElements)
            refuse(inQuotes(key) + " must be a list of at most " + std::to_string(kMaxElements) +
                   " entries with names and values");
        Element& child = children.emplace_back(*this);
        child.m_json = item.toObject();
        child.m_noun = noun;
    }
    return children;
}

std::string Element::type() const {
    const std::string type = text("type");
    return canonicalName((type.empty() ? text("class") : type).substr(0, kLongestName));
}

Properties Element::properties() const {
    if (!(*this)["properties"].toObject().isEmpty())
        refuse("this is JSON from before Tiled 1.2; open it in Tiled and save it again");
    Properties properties;
    for (const Element& property : children("properties", "property"))
        if (property.has("name"))
            properties[canonicalName(property.text("name").substr(0, kLongestName))] =
                shortened(textOfProperty(property), kLongestValue);
    return properties;
}

Element Element::over(const Element& base) const {
    Element merged = *this;
    for (const QString& key : base.m_json.keys())
        if (!m_json.contains(key) && key != QLatin1String("properties") && key != QLatin1String(kLineKey))
            merged.m_json[key] = base.m_json[key];
    return merged;
}

} // namespace coil::tiled
