#pragma once

#include "core/base/source_place.h"
#include "core/base/wording.h"

#include <utility>

namespace coil {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Hands out the lines of a plain text file that are not blank, without the blanks around them.
class TextLines {
public:
    /// The text must outlive this.
    TextLines(std::string_view text, std::string file) : m_rest(text), m_place{std::move(file), 0} {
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
