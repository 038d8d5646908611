#include "app/desktop/settings/ini_text.h"

#include <QRegularExpression>

namespace coil {
namespace {

using namespace Qt::StringLiterals;

const QString kGeneralSection = u"General"_s;

QString sectionOf(const QString& key) {
    return key.contains('/') ? key.section('/', 0, 0) : kGeneralSection;
}

QString spellItem(QString item) {
    static const QRegularExpression needsQuotes(uR"([,;=]|^\s|\s$)"_s);
    item.replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)");
    if (item.startsWith('@'))
        item.prepend('@');
    return item.contains(needsQuotes) ? '"' + item + '"' : item;
}

/// Commas part the items, and a semicolon starts a comment. Nothing if a quotation mark is not closed.
std::optional<QStringList> readItems(const QString& text) {
    QStringList items{QString()};
    QString spaces; // They count only between other characters.
    bool isQuoted = false;
    for (qsizetype at = 0; at < text.size() && (isQuoted || text[at] != ';'); ++at) {
        QChar character = text[at];
        if (character == '"') {
            isQuoted = !isQuoted;
        } else if (!isQuoted && character == ',') {
            items.emplace_back();
            spaces.clear();
        } else if (!isQuoted && character.isSpace()) {
            spaces += items.back().isEmpty() ? QString() : QString(character);
        } else {
            if (character == '\\' && at + 1 < text.size())
                character = text[++at] == 'n' ? QChar('\n') : text[at];
            items.back() += std::exchange(spaces, {}) + character;
        }
    }
    for (QString& item : items)
        item.remove(0, item.startsWith("@@") ? 1 : 0);
    return isQuoted ? std::nullopt : std::optional(items);
}

} // namespace

IniText::IniText(const std::string& text) {
    const QByteArray bytes = QByteArray::fromStdString(text);
    QByteArrayList lines = bytes.split(bytes.contains('\n') ? '\n' : '\r');
    if (lines.back().isEmpty())
        lines.removeLast();
    for (const QByteArray& line : std::as_const(lines))
        m_lines.append(parse(line, m_lines.empty() ? kGeneralSection : m_lines.back().section));
}

IniText::Line IniText::parse(const QByteArray& text, const QString& section) {
    const QString words = QString::fromUtf8(text).remove(QChar::ByteOrderMark).trimmed();
    Line line{text, section};
    if (words.isEmpty() || words.startsWith(';') || words.startsWith('#'))
        return line;
    if (words.startsWith('[') || (words.endsWith(']') && !words.contains('='))) {
        line.section = words.section(']', 0, 0).remove('[').trimmed();
        if (line.section.compare(kGeneralSection, Qt::CaseInsensitive) == 0)
            line.section = kGeneralSection;
        if (!words.startsWith('[') || !words.contains(']'))
            line.mistake = tr("a bracket is missing");
    } else if (words.contains('=')) {
        const QString name = words.section('=', 0, 0).trimmed();
        line.key = (section == kGeneralSection ? name : section + '/' + name).toLower();
        QString value = words.section('=', 1);
        if (!readItems(value)) {
            line.mistake = tr("a quotation mark is not closed");
            value.remove('"');
        }
        line.value = readItems(value).value_or(QStringList());
    } else {
        line.mistake = tr("an equals sign is missing");
    }
    return line;
}

std::string IniText::text() const {
    QByteArray text;
    for (const Line& line : m_lines)
        text += line.text + '\n';
    return text.toStdString();
}

QMap<QString, QStringList> IniText::values() const {
    QMap<QString, QStringList> values;
    for (const Line& line : m_lines)
        if (!line.key.isEmpty())
            values[line.key] = line.value;
    return values;
}

void IniText::set(const QString& key, const QStringList& value) {
    const QString section = sectionOf(key);
    QStringList items;
    std::ranges::transform(value, std::back_inserter(items), spellItem);
    const QString name = key.contains('/') ? key.section('/', 1) : key;
    const Line line = parse((name + '=' + items.join(", ")).toUtf8(), section);

    const auto lastWith = [this](const auto& test) {
        return std::find_if(m_lines.rbegin(), m_lines.rend(), test);
    };
    if (const auto old = lastWith([&](const Line& each) { return each.key == line.key; });
        old != m_lines.rend()) {
        *old = line;
    } else if (const auto last = lastWith([&](const Line& each) {
                   return each.section == section && !each.text.trimmed().isEmpty();
               });
               last != m_lines.rend()) {
        m_lines.insert(m_lines.rend() - last, line);
    } else {
        if (!m_lines.empty())
            m_lines.append(parse({}, m_lines.back().section));
        m_lines << parse('[' + section.toUtf8() + ']', section) << line;
    }
}

void IniText::remove(const QString& key) {
    m_lines.removeIf([&key](const Line& line) { return line.key == key.toLower(); });
}

QStringList IniText::mistakes() const {
    QStringList mistakes;
    for (qsizetype index = 0; index < m_lines.size(); ++index)
        if (!m_lines[index].mistake.isEmpty())
            mistakes.append(QString::number(index + 1) + ": " + m_lines[index].mistake);
    return mistakes;
}

} // namespace coil
