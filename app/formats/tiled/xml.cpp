#include "app/formats/tiled/xml.h"

#include "core/base/source_place.h"
#include "core/base/wording.h"

#include <QJsonArray>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <map>

using namespace Qt::StringLiterals;

namespace coil::tiled {
namespace {

/// XML has an element for each entry, where JSON has a list.
struct Listing {
    QLatin1String tag;
    QLatin1String list;
    QLatin1String layerType;
};

/// Lists are written in this order.
constexpr std::array kListings{Listing{"property"_L1, "properties"_L1},
                               Listing{"tileset"_L1, "tilesets"_L1},
                               Listing{"tile"_L1, "tiles"_L1},
                               Listing{"layer"_L1, "layers"_L1, "tilelayer"_L1},
                               Listing{"objectgroup"_L1, "layers"_L1, "objectgroup"_L1},
                               Listing{"imagelayer"_L1, "layers"_L1, "imagelayer"_L1},
                               Listing{"group"_L1, "layers"_L1, "group"_L1},
                               Listing{"chunk"_L1, "chunks"_L1},
                               Listing{"item"_L1, "value"_L1},
                               Listing{"object"_L1, "objects"_L1}};

class Parser {
public:
    Parser(std::string_view text, const std::string& file)
        : m_place{file, static_cast<int>(std::ranges::count(text.substr(0, text.find('<')), '\n'))},
          m_xml(QByteArray::fromStdString(std::string(text.substr(text.find_first_not_of(" \t\r\n"))))) {}

    QJsonObject parse() {
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::StartElement)
            if (!m_xml.entityDeclarations().isEmpty())
                m_xml.raiseError(u"a Tiled file declares no entities"_s);
        const QString tag = m_xml.name().toString();
        QJsonObject root = readElement(0);
        root["type"_L1] = tag;
        if (m_xml.hasError())
            m_place.below(line()).refuse(
                "this XML cannot be read: " +
                (m_xml.errorString().contains("encod"_L1, Qt::CaseInsensitive)
                     ? "it is not in the encoding that it declares; save the file as UTF-8"
                     : m_xml.errorString().toStdString()));
        return root;
    }

private:
    int line() const { return static_cast<int>(m_xml.lineNumber()); }

    QJsonObject readAttributes(int depth) {
        constexpr int kDepthWithinALayer = 8;
        constexpr int kMaxAttributes = 64;
        const QXmlStreamAttributes attributes = m_xml.attributes();
        if (depth > kMaxNesting + kDepthWithinALayer || ++m_elements > kMaxElements ||
            attributes.size() > kMaxAttributes) {
            m_xml.raiseError(
                u"it has more than %1 elements, or they are nested too deeply"_s.arg(kMaxElements));
            return {};
        }
        QJsonObject element{{QLatin1String(kLineKey), m_place.line + line()}};
        for (const QXmlStreamAttribute& attribute : attributes)
            element[attribute.name()] = attribute.value().toString();
        return element;
    }

    QJsonObject readElement(int depth) {
        const QString tag = m_xml.name().toString();
        const bool holdsCells = tag == "data"_L1 || tag == "chunk"_L1;
        QJsonObject element = readAttributes(depth);
        std::map<QString, QJsonArray> lists;
        QString content;
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isCharacters()) {
                content += m_xml.text();
            } else if (m_xml.isStartElement() && holdsCells && m_xml.name() == "tile"_L1) {
                content += u'0' + m_xml.attributes().value("gid"_L1).toString() + u','; // no gid means 0
                m_xml.skipCurrentElement();
            } else if (m_xml.isStartElement()) {
                readChild(element, lists, depth + 1);
            }
        }
        for (const auto& [key, list] : lists)
            element[key] = list;
        if (holdsCells)
            element["data"_L1] = content;
        else if ((tag == "property"_L1 || tag == "item"_L1) && !element.contains("value"_L1))
            element["value"_L1] = content;
        return element;
    }

    void readChild(QJsonObject& parent, std::map<QString, QJsonArray>& lists, int depth) {
        const QString tag = m_xml.name().toString();
        QJsonObject child = readElement(depth);
        const auto* listing =
            std::ranges::find_if(kListings, [&tag](const Listing& each) { return each.tag == tag; });
        if (listing != kListings.end()) {
            if (!listing->layerType.isEmpty())
                child["type"_L1] = listing->layerType;
            lists[listing->list].append(child);
        } else if (tag == "properties"_L1) {
            parent[tag] = child.value(tag);
        } else if (tag == "data"_L1) {
            for (const QString& key : child.keys())
                parent[key] = child.value(key);
        } else if (tag == "polyline"_L1 || tag == "polygon"_L1) {
            parent[tag] = pointsIn(child["points"_L1].toString());
        } else if (tag == "image"_L1) {
            parent[tag] = child.value("source"_L1);
        } else if (tag == "point"_L1 || tag == "ellipse"_L1 || tag == "capsule"_L1 || tag == "text"_L1) {
            parent[tag] = true;
        }
    }

    QJsonArray pointsIn(const QString& text) {
        QJsonArray points;
        for (const QStringView pair : text.tokenize(u' ', Qt::SkipEmptyParts)) {
            if (++m_elements > kMaxElements)
                break;
            const QString point = pair.toString();
            points.append(QJsonObject{{u"x"_s, point.section(u',', 0, 0)}, {u"y"_s, point.section(u',', 1)}});
        }
        if (m_elements > kMaxElements)
            m_xml.raiseError(u"it has more than %1 points"_s.arg(kMaxElements));
        return points;
    }

    SourcePlace m_place; ///< Of the line above the first that the reader sees.
    QXmlStreamReader m_xml;
    int m_elements = 0;
};

QString textOf(const QJsonValue& value) {
    return value.toVariant().toString();
}

void writeElement(QXmlStreamWriter& xml, QLatin1String tag, QJsonObject element);

void writeLists(QXmlStreamWriter& xml, const QJsonObject& element) {
    for (const Listing& listing : kListings) {
        const bool isWrapped = listing.list == "properties"_L1 && element.contains(listing.list);
        if (isWrapped)
            xml.writeStartElement(listing.list);
        for (const auto entry : element[listing.list].toArray()) {
            QJsonObject child = entry.toObject();
            if (listing.layerType.isEmpty() || child.take("type"_L1) == listing.layerType)
                writeElement(xml, listing.tag, child);
        }
        if (isWrapped)
            xml.writeEndElement();
    }
}

void writeElement(QXmlStreamWriter& xml, QLatin1String tag, QJsonObject element) {
    const QJsonValue data = element.take("data"_L1);
    const QJsonObject image{{u"source"_s, element.take("image"_L1)},
                            {u"width"_s, element.take("imagewidth"_L1)},
                            {u"height"_s, element.take("imageheight"_L1)}};
    xml.writeStartElement(tag);
    for (const QString& key : element.keys())
        if (const QJsonValue value = element[key]; !value.isArray())
            xml.writeAttribute(key, value.isBool() && tag != "property"_L1
                                        ? QString::number(int{value.toBool()})
                                        : textOf(value));
    if (image["source"_L1].isString())
        writeElement(xml, "image"_L1, image);
    writeLists(xml, element);
    if (data.isString()) {
        xml.writeStartElement(u"data"_s);
        xml.writeAttribute(u"encoding"_s, u"csv"_s);
        xml.writeCharacters(data.toString());
        xml.writeEndElement();
    }
    if (element.contains("polyline"_L1)) {
        QStringList points;
        for (const auto point : element["polyline"_L1].toArray())
            points << textOf(point.toObject().value("x"_L1)) + u',' + textOf(point.toObject().value("y"_L1));
        writeElement(xml, "polyline"_L1, {{u"points"_s, points.join(u' ')}});
    }
    xml.writeEndElement();
}

} // namespace

QJsonObject parseXml(std::string_view text, const std::string& file) {
    return Parser(text, file).parse();
}

std::string xmlOf(const QJsonObject& map) {
    QString text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    QJsonObject root = map;
    root.remove("type"_L1);
    writeElement(xml, "map"_L1, root);
    xml.writeEndDocument();
    return text.toStdString();
}

} // namespace coil::tiled
