<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tankcity-replay">
    <comment>Tank City replay</comment>
    <comment xml:lang="de">Tank-City-Wiederholung</comment>
    <comment xml:lang="es">Repetición de Tank City</comment>
    <comment xml:lang="fr">Replay de Tank City</comment>
    <comment xml:lang="ja">Tank City のリプレイ</comment>
    <comment xml:lang="pl">Powtórka Tank City</comment>
    <comment xml:lang="pt_BR">Replay do Tank City</comment>
    <comment xml:lang="ru">Повтор Tank City</comment>
    <comment xml:lang="uk">Повтор Tank City</comment>
    <comment xml:lang="zh_CN">Tank City 回放</comment>
    <comment xml:lang="zh_TW">Tank City 重播</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="tankcity"/>
    <glob pattern="*.tankreplay"/>
  </mime-type>
</mime-info>
