#include "core/base/toml_statements.h"

#include "core/base/wording.h"

#include <algorithm>
#include <utility>

namespace coil {
namespace {

constexpr std::string_view kBlanks = " \t";

/// Takes a text apart from its front.
class Scanner {
public:
    explicit Scanner(std::string_view text) : m_text(text) {}

    bool isDone() const { return m_text.empty(); }

    TomlStatement next() {
        if (skipBlankLinesAndComments(); m_at > 0)
            return {.trail = std::string(take())};
        TomlStatement statement;
        skipBlanks();
        if (peek() == '[') {
            statement.sort = TomlStatement::Sort::Header;
            skipValue(statement);
        } else {
            statement.sort = TomlStatement::Sort::Entry;
            while (m_at < m_text.size() && peek() != '=')
                skipToken();
            ++m_at;
            skipBlanks();
        }
        statement.lead = take();
        statement.key = statement.lead;
        std::erase_if(statement.key, [](char mark) {
            return std::string_view("[]'\"=").find(mark) != std::string_view::npos;
        });
        statement.key = canonicalName(statement.key);
        if (statement.sort == TomlStatement::Sort::Entry)
            skipValue(statement);
        statement.value = take();
        m_at = endOfLine() + 1;
        statement.trail = take();
        return statement;
    }

private:
    char peek() const { return m_at < m_text.size() ? m_text[m_at] : '\n'; }
    std::size_t endOfLine() const { return std::min(m_text.find('\n', m_at), m_text.size()); }
    void skipBlanks() { m_at = std::min(m_text.find_first_not_of(kBlanks, m_at), m_text.size()); }

    /// Whole lines that are blank or just a comment.
    void skipBlankLinesAndComments() {
        for (; m_at < m_text.size(); m_at = endOfLine() + 1)
            if (const auto line = trimmed(m_text.substr(m_at, endOfLine() - m_at));
                !line.empty() && !line.starts_with('#'))
                return;
    }

    std::string_view take() {
        const std::string_view taken = m_text.substr(0, std::exchange(m_at, 0));
        m_text.remove_prefix(taken.size());
        return taken;
    }

    /// A whole string, or else one character.
    void skipToken() {
        const char quote = peek();
        if (quote != '"' && quote != '\'') {
            ++m_at;
            return;
        }
        const std::string fence(m_text.substr(m_at, 3) == std::string(3, quote) ? 3 : 1, quote);
        m_at += fence.size();
        while (m_at < m_text.size() && (peek() != quote || !m_text.substr(m_at).starts_with(fence)))
            m_at += quote == '"' && peek() == '\\' ? 2 : 1;
        m_at += fence.size();
        while (fence.size() > 1 && peek() == quote) // the string itself may end in quotes
            ++m_at;
    }

    /// To the last character before a comment or the line's end, outside any brackets.
    void skipValue(TomlStatement& statement) {
        std::size_t end = m_at;
        for (int depth = 0; m_at < m_text.size() && (depth > 0 || (peek() != '#' && peek() != '\n'));) {
            const char mark = peek();
            if (mark == '#') {
                statement.innerComments.append(trimmed(m_text.substr(m_at, endOfLine() - m_at))) += '\n';
                m_at = endOfLine();
                continue;
            }
            depth += (mark == '[' || mark == '{') - (mark == ']' || mark == '}');
            skipToken();
            if (!trimmed({&mark, 1}).empty())
                end = m_at;
        }
        m_at = end;
    }

    std::string_view m_text;
    std::size_t m_at = 0; ///< What lies before this has been scanned, and is yet to be taken.
};

} // namespace

std::string TomlStatement::comments() const {
    std::string all = innerComments;
    for (std::string_view rest = trail; !rest.empty();)
        if (const std::string_view comment = trimmed(takeLine(rest)); !comment.empty())
            all.append(comment) += '\n';
    return all;
}

std::vector<TomlStatement> splitStatements(std::string_view text) {
    std::vector<TomlStatement> statements;
    for (Scanner scanner(text); !scanner.isDone();)
        statements.push_back(scanner.next());
    return statements;
}

} // namespace coil
