#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

namespace coil {

/// The text of an INI file, spelt as QSettings spells it. Unlike there, a change leaves all other lines as
/// they are, comments included, and a mistake spoils no line but its own. A key is "section/name", or a bare
/// name for one in `[General]`, in any case of letters. A value is a list of texts.
class IniText {
    Q_DECLARE_TR_FUNCTIONS(IniText)

public:
    explicit IniText(const std::string& text);

    std::string text() const;
    /// By their keys in small letters.
    QMap<QString, QStringList> values() const;
    void set(const QString& key, const QStringList& value);
    void remove(const QString& key);
    /// For each line with a mistake: "8: a quotation mark is not closed".
    QStringList mistakes() const;

private:
    struct Line {
        QByteArray text;
        QString section;
        QString key; ///< In small letters. Empty for a line that sets nothing.
        QStringList value;
        QString mistake;
    };

    /// `section` is the one that the line stands in.
    static Line parse(const QByteArray& text, const QString& section);

    QList<Line> m_lines;
};

} // namespace coil
