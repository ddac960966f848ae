## Posts that the bot makes unasked

post_late = 投稿が遅れました。この変更は{ $when }のものです。
post_is_for_you = 上の投稿はあなた宛てです。
post_campaigns_imported = { $names }をインポートしました。詳しくは`/campaign show`で確認できます。

## The log channel

command_campaign_log = すべての変更を、リンク付きの1行でチャンネルに転記する（GM）
    .channel = 転記先のチャンネル。省略すると転記を停止
log_begins = { $who }の設定により、今後{ $campaign }のすべての変更をここに転記します。
log_given_up = ログチャンネルが削除されたか、ボットに権限がないため、書き込めません。GMなら`/campaign log`で設定し直せます。
log_gm_erased = GMの1人が、記録から自分のデータを消去しました。そのGMによる付与は残り、`/audit`では「{ $label }」として合計されます。
refuse_may_not_send_there = あなたがメッセージを送信できないチャンネルは、ログに指定できません。別のチャンネルを選んでください。
refuse_log_closed = Guildscribeはそのチャンネルに書き込めません。「チャンネルを見る」と「メッセージを送信」を許可するか、別のチャンネルを選んでください。

## What the bot needs a GM for

pending_unposted = ⚠ { $entry }を投稿できませんでした：{ $summary }
pending_more_unposted = ⚠ ほかに{ $count }件、投稿できていません。
pending_unposted_why = 変更は反映されていますが、どのチャンネルにも投稿できませんでした。Guildscribeに「チャンネルを見る」「メッセージを送信」「埋め込みリンク」の権限が必要です。
pending_log_closed = ⚠ Guildscribeが{ $channel }に書き込めないため、ログを停止しました。`/campaign log`で設定し直せます。
pending_roles = ⚠ レベル別ロールを更新できませんでした。
button_post_here = { $entry }をここに投稿

## Privacy

command_forget_me = このサーバーの記録から、自分のキャラクターと自分に関する情報をすべて消去する。実行前に確認あり
forget_heading = **このサーバーの記録から、あなたのデータを消去しますか？**
forget_what_goes = このサーバーのすべてのキャンペーンであなたのキャラクターが削除され、履歴からあなたの名前とIDが消えます。レベル別ロールは外れ、GMの任命も解除されます。この操作は取り消せません。
forget_what_stays = GMとして付与した内容は、名前なしで残ります。Discord上の投稿も残ります。
forget_save_first = 控えが必要なら、先に添付のエクスポートを保存してください。`/import`で取り込み直せます。
forget_done = このサーバーの記録から、あなたのデータ{ $characters ->
    [0] {""}
   *[other] とキャラクター{ $characters }人
}を消去しました。1日以内に、保存ファイルからも完全に消えます。
refuse_being_forgotten = すでに消去を進めています。まもなく完了します。
button_erase = 消去する
button_privacy_policy = プライバシーポリシー
help_privacy = **あなたのデータ**　`/export`でダウンロードでき、`/forget-me`で消去できます。
