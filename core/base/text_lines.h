#pragma once

#include "core/base/source_place.h"
#include "core/base/wording.h"

#include <utility>

namespace coil {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
inline constexpr const char* kNotUtf8 = "this is not text in UTF-8; save the file as UTF-8";

/// Refuses what no reader of plain text here takes: UTF-16, and lines that end in CR alone.
inline void checkPlainText(std::string_view text, const std::string& file) {
    if (text.find('\0') != std::string_view::npos)
        SourcePlace{file}.refuse(kNotUtf8);
    if (text.find('\n') == std::string_view::npos && trimmed(text).find('\r') != std::string_view::npos)
        SourcePlace{file}.refuse("the lines end in CR alone; save the file with LF or CR LF line endings");
}

/// Hands out the lines of a plain text file that are not blank, without the blanks around them.
class TextLines {
public:
    /// The text must outlive this. Throws Refusal.
    TextLines(std::string_view text, std::string file) : m_rest(text), m_place{std::move(file), 0} {
        checkPlainText(text, m_place.file);
        if (m_rest.starts_with(kByteOrderMark))
            m_rest.remove_prefix(kByteOrderMark.size());
    }

    /// Empty at the end.
    std::string_view next() {
        std::string_view line;
        do {
            line = takeLine(m_rest);
            ++m_place.line;
        } while (trimmed(line).empty() && !m_rest.empty());
        return trimmed(line);
    }
    /// Of the line that was handed out last.
    const SourcePlace& place() const { return m_place; }

private:
    std::string_view m_rest;
    SourcePlace m_place;
};

/// Takes the first word off a line. Empty when none is left.
inline std::string_view takeWord(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    line = trimmed(line.substr(word.size()));
    return word;
}

} // namespace coil
