#include "services/docs/folder/Stemmer.h"

#include "services/docs/folder/Words.h"

#include <sqlite3.h>

namespace aik {
namespace {

fts5_api* fts5Of(Database& database)
{
    fts5_api* api = nullptr;
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(database.handle(), "SELECT fts5(?1)", -1, &statement, nullptr) == SQLITE_OK) {
        sqlite3_bind_pointer(statement, 1, static_cast<void*>(&api), "fts5_api_ptr", nullptr);
        sqlite3_step(statement);
        sqlite3_finalize(statement);
    }
    if (api == nullptr)
        throw Failure({"search_unavailable", Text::tr("This computer's SQLite has no full-text search."),
                       Text::tr("Install an SQLite that is built with FTS5.")});
    return api;
}

int tokenizeWords(Fts5Tokenizer* /*self*/, void* context, int /*flags*/, const char* text, int size,
                  int (*take)(void*, int, const char*, int, int, int))
{
    int status = SQLITE_OK;
    for (Words words({text, static_cast<std::size_t>(size)}); status == SQLITE_OK && words.next();)
        status = take(context, 0, words.folded().data(), int(words.folded().size()), int(words.start()),
                      int(words.end()));
    return status;
}

int visitStem(void* visitor, int /*flags*/, const char* stem, int size, int start, int /*end*/)
{
    const bool goesOn =
        (*static_cast<Stemmer::Visitor*>(visitor))({stem, static_cast<std::size_t>(size)}, start);
    return goesOn ? SQLITE_OK : SQLITE_DONE;
}

} // namespace

Stemmer::Stemmer(Database& database)
    : m_api(fts5Of(database))
{
    // It has no state, but SQLite wants a pointer that is not null.
    const auto create = [](void* any, const char**, int, Fts5Tokenizer** created) {
        *created = static_cast<Fts5Tokenizer*>(any);
        return SQLITE_OK;
    };
    fts5_tokenizer words{create, [](Fts5Tokenizer*) {}, tokenizeWords};
    const char* name = "words";
    fts5_tokenizer porter{};
    void* porterContext = nullptr;
    Fts5Tokenizer* instance = nullptr;
    if (m_api->xCreateTokenizer(m_api, name, m_api, &words, nullptr) != SQLITE_OK
        || m_api->xFindTokenizer(m_api, "porter", &porterContext, &porter) != SQLITE_OK
        || porter.xCreate(porterContext, &name, 1, &instance) != SQLITE_OK)
        database.fail();
    m_porter.reset(instance, porter.xDelete);
    m_tokenize = [instance, tokenize = porter.xTokenize](std::string_view text, Visitor& visitor) {
        tokenize(instance, &visitor, FTS5_TOKENIZE_AUX, text.data(), int(text.size()), visitStem);
    };
}

void Stemmer::visit(std::string_view text, Visitor visitor) const
{
    m_tokenize(text, visitor);
}

} // namespace aik
