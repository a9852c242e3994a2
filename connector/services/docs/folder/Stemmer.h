#pragma once

#include "store/Database.h"

#include <functional>

struct fts5_api;
struct Fts5Tokenizer;

namespace aik {

/// Gives a database the FTS5 tokenizer `porter words`, which stems what Words finds, and runs the same
/// tokenizer on other text. Throws Failure.
class Stemmer {
public:
    /// Gets a stem and where its word starts; false stops.
    using Visitor = std::function<bool(std::string_view stem, std::size_t start)>;

    explicit Stemmer(Database& database);

    void visit(std::string_view text, Visitor visitor) const;
    fts5_api& api() const { return *m_api; }

private:
    fts5_api* m_api = nullptr;
    std::shared_ptr<Fts5Tokenizer> m_porter;
    std::function<void(std::string_view, Visitor&)> m_tokenize;
};

} // namespace aik
