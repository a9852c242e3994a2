#include "ui/playground/Playground.h"

#include "ui/dialogs/Confirm.h"
#include "ui/models/Wording.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

Playground::Playground(Backend& backend, Errand errand)
    : Page("playground", toQString(errand.name),
           tr("Makes a real call to %1, which Activity records.").arg(toQString(errand.service)))
    , m_backend(backend)
    , m_errand(std::move(errand))
    , m_serviceKey(comboBox("playgroundKey", tr("Service key")))
    , m_effect(new Badge(Wording::status(Effect::Read)))
    , m_form(new ArgumentForm)
    , m_result(new ResultCard)
    , m_cancel(button("cancelCall", tr("Cancel the call")))
    , m_run(button("run", tr("Run"), ButtonKind::Primary, "play"))
{
    addToHeader(m_effect);
    add(m_form);
    add(m_result);
    addToFooter(m_serviceKey);
    addToFooter(m_cancel);
    addToFooter(m_run);
    setDefaultButton(m_run);
    m_result->hide();
    m_cancel->hide();
    m_form->present(m_errand);
    connect(m_run, &QPushButton::clicked, this, &Playground::run);
    connect(m_cancel, &QPushButton::clicked, this, &Playground::cancel);
    connect(m_form, &ArgumentForm::refused, this,
            [this](const Error& problem) { notice()->present(problem); });

    const ServiceConfig* service = backend.service(m_errand.service);
    if (service) {
        setOptions(m_serviceKey, Wording::serviceKeyOptions(*service));
        if (service->key(m_errand.serviceKey))
            choose(m_serviceKey, toQString(m_errand.serviceKey));
    }
    m_serviceKey->setHidden(m_serviceKey->count() < 2);
    if (!service || m_errand.kind != Errand::Kind::Tool)
        return;
    m_effect->hide();
    m_form->setEnabled(false);
    m_run->setEnabled(false);
    backend.server().offer(*service, this, [this](Result<Offer> offer) { takeTool(offer); });
}

Playground::~Playground()
{
    cancel();
}

void Playground::takeTool(const Result<Offer>& offer)
{
    setRunning(false);
    m_form->setEnabled(true);
    const ServiceConfig* service = m_backend.service(m_errand.service);
    if (!notice()->accepts(offer) || !service)
        return;
    const Tool* tool = offer->catalog->find(m_errand.name);
    if (!tool)
        return notice()->present(offer->catalog->problem.value_or(Error{
                                     "tool_unknown", Text::tr("The service offers no tool of this name.")}),
                                 Tone::Warning);
    if (!tool->intentDependsOnArguments) {
        const Effect effect =
            Policy(service->rules, {}, offer->review->heldAsWrites).effectOf(*tool, tool->intent);
        m_writes = effect == Effect::Write;
        m_effect->setStatus(Wording::status(effect));
        m_effect->show();
    }
    const std::optional<RawObject> definition = RawObject::split(tool->definition);
    if (const std::string* schema = definition ? definition->find("inputSchema") : nullptr)
        m_errand.schema = *schema;
    m_form->present(m_errand);
    if (const Result<RawObject> arguments = m_form->arguments(); !arguments)
        notice()->present(arguments.error(), Tone::Warning);
}

void Playground::run()
{
    if (const Result<RawObject> arguments = m_form->arguments(); notice()->accepts(arguments))
        m_writes ? confirmWrite(*arguments) : send(*arguments, Access::Read);
}

void Playground::confirmWrite(const RawObject& arguments)
{
    confirm(this, tr("Run %1?").arg(toQString(m_errand.name)),
            tr("This call can change data in %1.").arg(toQString(m_errand.service)), tr("Run it"),
            [this, arguments] { send(arguments, Access::Full); });
}

void Playground::send(const RawObject& arguments, Access access)
{
    const Operator person{m_errand.service, access, m_serviceKey->currentData().toString().toStdString()};
    m_cancelCall = std::make_shared<std::function<void()>>();
    const auto call = [person, request = m_errand.requestWith(arguments),
                       cancelCall = m_cancelCall](Gateway& gateway, const Callback<Finished>& done) {
        const auto finish = [done, start = std::chrono::steady_clock::now()](Reply reply) {
            const auto span = std::chrono::steady_clock::now() - start;
            done(Finished{std::move(reply), std::chrono::duration_cast<std::chrono::microseconds>(span)});
        };
        *cancelCall = gateway.submit({.sender = person, .request = request, .done = finish});
    };
    setRunning(true);
    m_backend.server().withGateway<Finished>(
        this, call, [this, arguments, access](Result<Finished> finished) {
            m_cancelCall.reset();
            // Where the arguments decide whether a call writes, the gateway is the one to tell.
            const bool needsConsent = finished && access == Access::Read && finished->reply.problem
                                      && finished->reply.problem->code == "write_not_allowed";
            if (notice()->accepts(finished) && !needsConsent)
                return showResult(*finished);
            setRunning(false);
            if (needsConsent)
                confirmWrite(arguments);
        });
}

void Playground::showResult(const Finished& finished)
{
    runInPool<ResultParts>(
        this, [answer = finished.reply.answer] { return ResultParts::of(answer); },
        [this, finished](Result<ResultParts> parts) {
            setRunning(false);
            m_result->present(finished.reply, std::move(*parts), finished.duration);
            bringIntoView(m_result);
        });
}

void Playground::cancel()
{
    if (!m_cancelCall)
        return;
    m_backend.server().withGateway<void>(
        &m_backend,
        [cancelCall = m_cancelCall](Gateway&, const Callback<>& done) {
            if (*cancelCall)
                (*cancelCall)();
            done({});
        },
        [](Result<>) {});
}

void Playground::setRunning(bool isRunning)
{
    const bool hadFocus = m_run->hasFocus() || m_cancel->hasFocus();
    m_cancel->setVisible(isRunning);
    m_run->setDisabled(isRunning);
    relabel(m_run, isRunning ? tr("Running…") : tr("Run"), isRunning ? "clock" : "play");
    if (hadFocus)
        (isRunning ? m_cancel : m_run)->setFocus();
}

} // namespace aik::ui
