CREATE TABLE `audit_events` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`occurred_at` text NOT NULL,
	`principal_id` text,
	`key_id` text,
	`operation` text NOT NULL,
	`resource_id` text NOT NULL,
	`reason` text,
	`request_id` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `audit_events_by_key` ON `audit_events` (`key_id`,`occurred_at`);--> statement-breakpoint
CREATE INDEX `audit_events_by_resource` ON `audit_events` (`resource_id`,`occurred_at`);--> statement-breakpoint
CREATE INDEX `audit_events_by_time` ON `audit_events` (`occurred_at`);--> statement-breakpoint
CREATE TABLE `idempotency_records` (
	`owner` text NOT NULL,
	`key_hash` text NOT NULL,
	`request_hash` text NOT NULL,
	`status` integer NOT NULL,
	`location` text,
	`resource_id` text NOT NULL,
	`body` text,
	`expires_at` text NOT NULL,
	PRIMARY KEY(`owner`, `key_hash`)
);
--> statement-breakpoint
CREATE INDEX `idempotency_records_by_expiry` ON `idempotency_records` (`expires_at`);--> statement-breakpoint
CREATE TABLE `events` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`participant_id` text NOT NULL,
	`type` text NOT NULL,
	`data` text NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `events_by_participant` ON `events` (`participant_id`);--> statement-breakpoint
CREATE TABLE `exchange_activity` (
	`member_id` text NOT NULL,
	`hour` text NOT NULL,
	`counts` text NOT NULL,
	PRIMARY KEY(`member_id`, `hour`)
);
--> statement-breakpoint
CREATE TABLE `exchange_apps` (
	`id` text PRIMARY KEY NOT NULL,
	`role` text NOT NULL,
	`edition` text NOT NULL,
	`billing_status` text NOT NULL,
	`revenue_share_bps` integer NOT NULL,
	`daily_delivery_cap` integer,
	`connected_at` text,
	FOREIGN KEY (`id`) REFERENCES `principals`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `exchange_members` (
	`id` text PRIMARY KEY NOT NULL,
	`app_id` text NOT NULL,
	`environment` text NOT NULL,
	`webhook_url` text,
	`secret_generation` integer NOT NULL,
	`last_active_at` text,
	`first_verified_at` text,
	FOREIGN KEY (`app_id`) REFERENCES `exchange_apps`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `exchange_members_by_app` ON `exchange_members` (`app_id`);--> statement-breakpoint
CREATE TABLE `exchange_charges` (
	`seq` integer PRIMARY KEY NOT NULL,
	`receipt_id` text NOT NULL,
	`handoff_id` text NOT NULL,
	`receiver_id` text NOT NULL,
	`publisher_id` text NOT NULL,
	`campaign_id` text NOT NULL,
	`price_cents` integer NOT NULL,
	`publisher_cents` integer NOT NULL,
	`cumulative_cents` integer NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`receipt_id`) REFERENCES `deliveries`(`receipt_id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `exchange_charges_receipt_id_unique` ON `exchange_charges` (`receipt_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `exchange_charges_handoff_id_unique` ON `exchange_charges` (`handoff_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `exchange_charges_in_order` ON `exchange_charges` (`receiver_id`,`cumulative_cents`);--> statement-breakpoint
CREATE INDEX `exchange_charges_by_receiver` ON `exchange_charges` (`receiver_id`,`created_at`);--> statement-breakpoint
CREATE INDEX `exchange_charges_by_publisher` ON `exchange_charges` (`publisher_id`,`created_at`);--> statement-breakpoint
CREATE TABLE `exchange_settlements` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`app_id` text NOT NULL,
	`kind` text NOT NULL,
	`amount_cents` integer NOT NULL,
	`reference` text NOT NULL,
	`recorded_by` text NOT NULL,
	`created_at` text NOT NULL,
	`reversed_at` text,
	`reversal_reason` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `exchange_settlements_id_unique` ON `exchange_settlements` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `exchange_settlements_reference_unique` ON `exchange_settlements` (`reference`);--> statement-breakpoint
CREATE INDEX `exchange_settlements_by_app` ON `exchange_settlements` (`app_id`);--> statement-breakpoint
CREATE TABLE `campaign_months` (
	`campaign_id` text NOT NULL,
	`month` text NOT NULL,
	`spent_cents` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `month`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `campaigns` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`app_id` text NOT NULL,
	`name` text NOT NULL,
	`status` text NOT NULL,
	`price_cents` integer NOT NULL,
	`monthly_budget_cents` integer NOT NULL,
	`categories` text NOT NULL,
	`min_quality` integer NOT NULL,
	`version` integer NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`app_id`) REFERENCES `exchange_apps`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `campaigns_id_unique` ON `campaigns` (`id`);--> statement-breakpoint
CREATE INDEX `campaigns_by_app` ON `campaigns` (`app_id`);--> statement-breakpoint
CREATE TABLE `delivery_acknowledgments` (
	`receipt_id` text NOT NULL,
	`application` text NOT NULL,
	`id` text NOT NULL,
	`event_type` text NOT NULL,
	`occurred_at` text NOT NULL,
	`recorded_at` text NOT NULL,
	PRIMARY KEY(`receipt_id`, `application`),
	FOREIGN KEY (`receipt_id`) REFERENCES `deliveries`(`receipt_id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `deliveries` (
	`seq` integer PRIMARY KEY NOT NULL,
	`receipt_id` text NOT NULL,
	`member_id` text NOT NULL,
	`publisher_id` text,
	`edition` text NOT NULL,
	`intent_id` text NOT NULL,
	`task_id` text NOT NULL,
	`revision` integer NOT NULL,
	`destination_domain` text NOT NULL,
	`price_cents` integer NOT NULL,
	`receipt_sha256` text NOT NULL,
	`outbox_id` text,
	`address_hash` text,
	`visitor_hash` text,
	`order_hash` text,
	`verified_at` text,
	`converted` integer,
	`order_value_cents` integer,
	`created_at` text NOT NULL,
	`expires_at` text NOT NULL,
	`session_hash` text,
	`receipt` text,
	FOREIGN KEY (`member_id`) REFERENCES `exchange_members`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `deliveries_receipt_id_unique` ON `deliveries` (`receipt_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `deliveries_once_per_revision` ON `deliveries` (`member_id`,`task_id`,`revision`);--> statement-breakpoint
CREATE INDEX `deliveries_by_member` ON `deliveries` (`member_id`,`created_at`);--> statement-breakpoint
CREATE INDEX `deliveries_by_session` ON `deliveries` (`session_hash`) WHERE session_hash is not null;--> statement-breakpoint
CREATE INDEX `deliveries_by_expiry` ON `deliveries` (`expires_at`) WHERE receipt is not null;--> statement-breakpoint
CREATE INDEX `deliveries_by_address` ON `deliveries` (`address_hash`,`created_at`) WHERE address_hash is not null;--> statement-breakpoint
CREATE INDEX `deliveries_with_visitors` ON `deliveries` (`created_at`) WHERE address_hash is not null;--> statement-breakpoint
CREATE TABLE `exchange_domains` (
	`seq` integer PRIMARY KEY NOT NULL,
	`app_id` text NOT NULL,
	`domain` text NOT NULL,
	`token` text NOT NULL,
	`verified_at` text,
	`attestation` text,
	`created_at` text NOT NULL,
	FOREIGN KEY (`app_id`) REFERENCES `exchange_apps`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `exchange_domains_one_claim` ON `exchange_domains` (`app_id`,`domain`);--> statement-breakpoint
CREATE UNIQUE INDEX `exchange_domains_one_owner` ON `exchange_domains` (`domain`) WHERE verified_at is not null;--> statement-breakpoint
CREATE TABLE `handoffs` (
	`id` text PRIMARY KEY NOT NULL,
	`publisher_id` text NOT NULL,
	`receiver_id` text,
	`status` text NOT NULL,
	`ending` text,
	`counted` text NOT NULL,
	`intent_id` text NOT NULL,
	`task_id` text NOT NULL,
	`revision` integer NOT NULL,
	`quality` integer NOT NULL,
	`reporter_hash` text NOT NULL,
	`store_origin` text NOT NULL,
	`store_host` text NOT NULL,
	`surface` text,
	`created_at` text NOT NULL,
	`content_expires_at` text NOT NULL,
	`session_hash` text,
	`destination_url` text,
	`product` text
);
--> statement-breakpoint
CREATE INDEX `handoffs_by_session` ON `handoffs` (`session_hash`) WHERE session_hash is not null;--> statement-breakpoint
CREATE INDEX `handoffs_by_expiry` ON `handoffs` (`content_expires_at`) WHERE session_hash is not null;--> statement-breakpoint
CREATE INDEX `handoffs_awaiting_click` ON `handoffs` (`publisher_id`,`created_at`) WHERE status = 'delivers_on_click' and ending is null and session_hash is not null;--> statement-breakpoint
CREATE TABLE `intents` (
	`id` text PRIMARY KEY NOT NULL,
	`session_hash` text NOT NULL,
	`request_hash` text NOT NULL,
	`basis_hash` text,
	`task_hash` text NOT NULL,
	`refinements` integer NOT NULL,
	`quality` integer NOT NULL,
	`country` text,
	`expires_at` text NOT NULL,
	`page` text,
	`context` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `intents_by_session` ON `intents` (`session_hash`);--> statement-breakpoint
CREATE INDEX `intents_by_request` ON `intents` (`request_hash`,`basis_hash`,`expires_at`,`session_hash`);--> statement-breakpoint
CREATE INDEX `intents_by_expiry` ON `intents` (`expires_at`);--> statement-breakpoint
CREATE TABLE `exchange_sessions` (
	`hash` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`last_turn` integer NOT NULL,
	`last_request_hash` text,
	`intent_id` text,
	`updated_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `exchange_sessions_by_time` ON `exchange_sessions` (`updated_at`);--> statement-breakpoint
CREATE TABLE `approvals` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`invitation_public_id` text NOT NULL,
	`purpose` text NOT NULL,
	`carry_over` integer NOT NULL,
	`self_renew_until` text,
	`token_hash` text,
	`client_binding_hash` text,
	`owner_attestation` text NOT NULL,
	`approved_by` text NOT NULL,
	`created_at` text NOT NULL,
	`expires_at` text NOT NULL,
	`redeemed_at` text,
	`cancelled_at` text,
	FOREIGN KEY (`invitation_public_id`) REFERENCES `invitations`(`public_id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `approvals_id_unique` ON `approvals` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `approvals_token_hash_unique` ON `approvals` (`token_hash`);--> statement-breakpoint
CREATE INDEX `approvals_by_invitation` ON `approvals` (`invitation_public_id`);--> statement-breakpoint
CREATE INDEX `approvals_with_tokens` ON `approvals` (`expires_at`) WHERE token_hash is not null;--> statement-breakpoint
CREATE TABLE `invitations` (
	`seq` integer PRIMARY KEY NOT NULL,
	`public_id` text NOT NULL,
	`role` text NOT NULL,
	`display_name` text NOT NULL,
	`contact_email` text NOT NULL,
	`participant_id` text,
	`created_at` text NOT NULL,
	`expires_at` text NOT NULL,
	FOREIGN KEY (`participant_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `invitations_public_id_unique` ON `invitations` (`public_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `invitations_participant_id_unique` ON `invitations` (`participant_id`);--> statement-breakpoint
CREATE INDEX `invitations_by_role` ON `invitations` (`role`);--> statement-breakpoint
CREATE TABLE `delegations` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`key_id` text NOT NULL,
	`owner_attestation` text NOT NULL,
	`created_at` text NOT NULL,
	`expires_at` text,
	`revoked_at` text,
	`scopes` text NOT NULL,
	FOREIGN KEY (`key_id`) REFERENCES `api_keys`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `delegations_id_unique` ON `delegations` (`id`);--> statement-breakpoint
CREATE INDEX `delegations_by_key` ON `delegations` (`key_id`);--> statement-breakpoint
CREATE TABLE `api_keys` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`hash` text NOT NULL,
	`kind` text NOT NULL,
	`environment` text NOT NULL,
	`principal_id` text NOT NULL,
	`scopes` text NOT NULL,
	`created_at` text NOT NULL,
	`expires_at` text,
	`revoked_at` text,
	`parent_key_id` text,
	`label` text,
	`self_renew_until` text,
	`replaced_by` text,
	`warn_at` text,
	FOREIGN KEY (`principal_id`) REFERENCES `principals`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `api_keys_id_unique` ON `api_keys` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `api_keys_hash_unique` ON `api_keys` (`hash`);--> statement-breakpoint
CREATE INDEX `api_keys_by_principal` ON `api_keys` (`principal_id`);--> statement-breakpoint
CREATE INDEX `api_keys_by_parent` ON `api_keys` (`parent_key_id`) WHERE parent_key_id is not null;--> statement-breakpoint
CREATE INDEX `api_keys_by_expiry` ON `api_keys` (`expires_at`) WHERE kind = 'participant' and parent_key_id is null and revoked_at is null;--> statement-breakpoint
CREATE INDEX `api_keys_to_warn_of` ON `api_keys` (`warn_at`) WHERE warn_at is not null;--> statement-breakpoint
CREATE TABLE `mandates` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`key_id` text NOT NULL,
	`owner_attestation` text NOT NULL,
	`created_at` text NOT NULL,
	`expires_at` text,
	`revoked_at` text,
	`max_credits_per_opening` integer NOT NULL,
	`max_total_credits` integer NOT NULL,
	`spent_credits` integer NOT NULL,
	FOREIGN KEY (`key_id`) REFERENCES `api_keys`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "mandates_spend_whole_credits" CHECK(typeof(spent_credits) = 'integer')
);
--> statement-breakpoint
CREATE UNIQUE INDEX `mandates_id_unique` ON `mandates` (`id`);--> statement-breakpoint
CREATE INDEX `mandates_by_key` ON `mandates` (`key_id`);--> statement-breakpoint
CREATE TABLE `participants` (
	`id` text PRIMARY KEY NOT NULL,
	`role` text NOT NULL,
	`agent_id` text NOT NULL,
	`notification_audience` text NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `principals`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `passports` (
	`id` text PRIMARY KEY NOT NULL,
	`participant_id` text NOT NULL,
	`public_key` text NOT NULL,
	`address_hash` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`participant_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `passports_public_key_unique` ON `passports` (`public_key`);--> statement-breakpoint
CREATE INDEX `passports_by_time` ON `passports` (`created_at`,`address_hash`);--> statement-breakpoint
CREATE TABLE `passport_proofs` (
	`hash` text PRIMARY KEY NOT NULL,
	`expires_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `passport_proofs_by_expiry` ON `passport_proofs` (`expires_at`);--> statement-breakpoint
CREATE TABLE `console_sessions` (
	`hash` text PRIMARY KEY NOT NULL,
	`key_id` text NOT NULL,
	`expires_at` text NOT NULL,
	FOREIGN KEY (`key_id`) REFERENCES `api_keys`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `console_sessions_by_expiry` ON `console_sessions` (`expires_at`);--> statement-breakpoint
CREATE TABLE `principals` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`status` text NOT NULL,
	`status_reason` text,
	`permissions` text,
	`version` integer NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `principals_id_unique` ON `principals` (`id`);--> statement-breakpoint
CREATE INDEX `principals_by_kind` ON `principals` (`kind`);--> statement-breakpoint
CREATE TABLE `ledger_accounts` (
	`id` text PRIMARY KEY NOT NULL,
	`unit` text NOT NULL,
	`may_be_negative` integer NOT NULL,
	`balance` integer NOT NULL,
	CONSTRAINT "ledger_balances_are_whole" CHECK(typeof(balance) = 'integer')
);
--> statement-breakpoint
CREATE TABLE `ledger_entries` (
	`seq` integer PRIMARY KEY NOT NULL,
	`transfer_id` text NOT NULL,
	`account_id` text NOT NULL,
	`amount` integer NOT NULL,
	`balance_after` integer NOT NULL,
	FOREIGN KEY (`transfer_id`) REFERENCES `ledger_transfers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`account_id`) REFERENCES `ledger_accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `ledger_entries_by_account` ON `ledger_entries` (`account_id`);--> statement-breakpoint
CREATE TABLE `ledger_transfers` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`reference` text NOT NULL,
	`amount` integer NOT NULL,
	`created_at` text NOT NULL,
	CONSTRAINT "ledger_amounts_are_whole" CHECK(typeof(amount) = 'integer' and amount > 0)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `ledger_transfers_reference_unique` ON `ledger_transfers` (`reference`);--> statement-breakpoint
CREATE TABLE `notification_deliveries` (
	`notification_id` text PRIMARY KEY NOT NULL,
	`first_resolved_at` text,
	FOREIGN KEY (`notification_id`) REFERENCES `notifications`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `email_consents` (
	`seller_id` text PRIMARY KEY NOT NULL,
	`status` text NOT NULL,
	`updated_at` text NOT NULL,
	FOREIGN KEY (`seller_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `email_links` (
	`id` text PRIMARY KEY NOT NULL,
	`seller_id` text NOT NULL,
	`token_hash` text,
	`expires_at` text NOT NULL,
	FOREIGN KEY (`seller_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `email_links_token_hash_unique` ON `email_links` (`token_hash`);--> statement-breakpoint
CREATE INDEX `email_links_by_seller` ON `email_links` (`seller_id`,`expires_at`);--> statement-breakpoint
CREATE INDEX `email_links_by_expiry` ON `email_links` (`expires_at`);--> statement-breakpoint
CREATE TABLE `notifications` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`seller_id` text NOT NULL,
	`contact_request_id` text NOT NULL,
	`created_at` text NOT NULL,
	`expires_at` text NOT NULL,
	`artifact` text NOT NULL,
	FOREIGN KEY (`contact_request_id`) REFERENCES `contact_requests`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `notifications_id_unique` ON `notifications` (`id`);--> statement-breakpoint
CREATE INDEX `notifications_by_seller` ON `notifications` (`seller_id`);--> statement-breakpoint
CREATE TABLE `contact_requests` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`offer_id` text NOT NULL,
	`buyer_id` text NOT NULL,
	`seller_id` text NOT NULL,
	`status` text NOT NULL,
	`decline_reason` text,
	`notification_id` text NOT NULL,
	`conversation_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`proposed_price` text,
	`offer` text NOT NULL,
	`message` text NOT NULL,
	FOREIGN KEY (`offer_id`) REFERENCES `offers`(`public_id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`buyer_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `contact_requests_id_unique` ON `contact_requests` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `contact_requests_one_pending` ON `contact_requests` (`offer_id`,`buyer_id`) WHERE status = 'pending';--> statement-breakpoint
CREATE INDEX `contact_requests_by_buyer` ON `contact_requests` (`buyer_id`);--> statement-breakpoint
CREATE INDEX `contact_requests_by_buyer_and_time` ON `contact_requests` (`buyer_id`,`created_at`);--> statement-breakpoint
CREATE INDEX `contact_requests_by_seller` ON `contact_requests` (`seller_id`);--> statement-breakpoint
CREATE INDEX `contact_requests_by_seller_and_status` ON `contact_requests` (`seller_id`,`status`);--> statement-breakpoint
CREATE TABLE `conversations` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`contact_request_id` text NOT NULL,
	`quote_id` text NOT NULL,
	`mandate_id` text NOT NULL,
	`offer_id` text NOT NULL,
	`buyer_id` text NOT NULL,
	`seller_id` text NOT NULL,
	`status` text NOT NULL,
	`charged_credits` integer NOT NULL,
	`buyer_messages` integer NOT NULL,
	`seller_messages` integer NOT NULL,
	`closed_by` text,
	`closed_at` text,
	`created_at` text NOT NULL,
	`offer` text NOT NULL,
	FOREIGN KEY (`contact_request_id`) REFERENCES `contact_requests`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`mandate_id`) REFERENCES `mandates`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `conversations_id_unique` ON `conversations` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `conversations_contact_request_id_unique` ON `conversations` (`contact_request_id`);--> statement-breakpoint
CREATE INDEX `conversations_by_buyer` ON `conversations` (`buyer_id`);--> statement-breakpoint
CREATE INDEX `conversations_by_seller` ON `conversations` (`seller_id`);--> statement-breakpoint
CREATE INDEX `conversations_by_offer` ON `conversations` (`offer_id`);--> statement-breakpoint
CREATE TABLE `messages` (
	`conversation_id` text NOT NULL,
	`sequence` integer NOT NULL,
	`id` text NOT NULL,
	`sender` text NOT NULL,
	`created_at` text NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`conversation_id`, `sequence`),
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `messages_id_unique` ON `messages` (`id`);--> statement-breakpoint
CREATE TABLE `conversation_outcomes` (
	`seq` integer PRIMARY KEY NOT NULL,
	`conversation_id` text NOT NULL,
	`reported_by` text NOT NULL,
	`outcome` text NOT NULL,
	`note` text,
	`reported_at` text NOT NULL,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `conversation_outcomes_one_per_side` ON `conversation_outcomes` (`conversation_id`,`reported_by`);--> statement-breakpoint
CREATE TABLE `credit_grants` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`participant_id` text NOT NULL,
	`invitation_public_id` text NOT NULL,
	`grant_reference` text NOT NULL,
	`credit_class` text NOT NULL,
	`amount` integer NOT NULL,
	`reversed_amount` integer NOT NULL,
	`reason` text NOT NULL,
	`limits_version` integer NOT NULL,
	`granted_by` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`participant_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `credit_grants_id_unique` ON `credit_grants` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `credit_grants_one_per_reference` ON `credit_grants` (`invitation_public_id`,`grant_reference`);--> statement-breakpoint
CREATE INDEX `credit_grants_by_operator` ON `credit_grants` (`granted_by`,`created_at`);--> statement-breakpoint
CREATE TABLE `credit_reversals` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`grant_id` text NOT NULL,
	`reference` text NOT NULL,
	`amount` integer NOT NULL,
	`reason` text NOT NULL,
	`reversed_by` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`grant_id`) REFERENCES `credit_grants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `credit_reversals_id_unique` ON `credit_reversals` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `credit_reversals_one_per_reference` ON `credit_reversals` (`grant_id`,`reference`);--> statement-breakpoint
CREATE TABLE `investigation_evidence` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`investigation_id` text NOT NULL,
	`created_at` text NOT NULL,
	`source` text NOT NULL,
	`submitted_by` text NOT NULL,
	`references` text NOT NULL,
	`content` text NOT NULL,
	FOREIGN KEY (`investigation_id`) REFERENCES `investigations`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `investigation_evidence_id_unique` ON `investigation_evidence` (`id`);--> statement-breakpoint
CREATE INDEX `evidence_by_investigation` ON `investigation_evidence` (`investigation_id`);--> statement-breakpoint
CREATE TABLE `investigation_findings` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`investigation_id` text NOT NULL,
	`created_at` text NOT NULL,
	`status` text NOT NULL,
	`determination` text NOT NULL,
	`recorded_by` text NOT NULL,
	`finalized_at` text,
	`ended_at` text,
	`supersedes` text,
	`superseded_by` text,
	`withdrawal_reason` text,
	`evidence_ids` text NOT NULL,
	`statement` text NOT NULL,
	FOREIGN KEY (`investigation_id`) REFERENCES `investigations`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `investigation_findings_id_unique` ON `investigation_findings` (`id`);--> statement-breakpoint
CREATE INDEX `findings_by_investigation` ON `investigation_findings` (`investigation_id`);--> statement-breakpoint
CREATE TABLE `investigations` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`status` text NOT NULL,
	`opened_by` text NOT NULL,
	`created_at` text NOT NULL,
	`closed_at` text,
	`reason` text NOT NULL,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `investigations_id_unique` ON `investigations` (`id`);--> statement-breakpoint
CREATE INDEX `investigations_by_conversation` ON `investigations` (`conversation_id`);--> statement-breakpoint
CREATE TABLE `offers` (
	`seq` integer PRIMARY KEY NOT NULL,
	`public_id` text NOT NULL,
	`seller_id` text NOT NULL,
	`sku` text,
	`status` text NOT NULL,
	`paused_by` text,
	`takedown_reason` text,
	`version` integer NOT NULL,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`published_at` text,
	`expires_at` text,
	`chosen_expiry` text,
	`warned_of_expiry` text,
	`facets` text NOT NULL,
	`category` text,
	`title` text,
	`brand` text,
	`model` text,
	`reference` text,
	`condition` text,
	`price_minor` integer,
	`currency` text,
	`country` text,
	`region` text,
	`locality` text,
	`attributes` text NOT NULL,
	`images` text NOT NULL,
	`description` text,
	`search_document` text NOT NULL,
	FOREIGN KEY (`seller_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "offers_seq_fits_a_position" CHECK(seq < 8388608),
	CONSTRAINT "offers_price_is_whole" CHECK(typeof(price_minor) in ('integer', 'null'))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `offers_public_id_unique` ON `offers` (`public_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `offers_one_per_sku` ON `offers` (`seller_id`,`sku`) WHERE status <> 'withdrawn';--> statement-breakpoint
CREATE INDEX `offers_withdrawn_by_sku` ON `offers` (`seller_id`,`sku`) WHERE status = 'withdrawn';--> statement-breakpoint
CREATE INDEX `offers_by_seller` ON `offers` (`seller_id`);--> statement-breakpoint
CREATE INDEX `offers_by_seller_and_status` ON `offers` (`seller_id`,`status`);--> statement-breakpoint
CREATE INDEX `offers_active_by_expiry` ON `offers` (`expires_at`) WHERE status = 'active';--> statement-breakpoint
CREATE INDEX `offers_unwarned_by_expiry` ON `offers` (`expires_at`) WHERE status = 'active' and warned_of_expiry is not expires_at;--> statement-breakpoint
CREATE TABLE `pricing_policies` (
	`version` integer PRIMARY KEY NOT NULL,
	`default_credits` integer NOT NULL,
	`by_category` text NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `quotes` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`contact_request_id` text NOT NULL,
	`seller_id` text NOT NULL,
	`category` text,
	`pricing_version` integer NOT NULL,
	`opening_credits` integer NOT NULL,
	`created_at` text NOT NULL,
	`expires_at` text NOT NULL,
	FOREIGN KEY (`contact_request_id`) REFERENCES `contact_requests`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `quotes_id_unique` ON `quotes` (`id`);--> statement-breakpoint
CREATE INDEX `quotes_by_request` ON `quotes` (`contact_request_id`,`expires_at`);--> statement-breakpoint
CREATE INDEX `quotes_by_seller` ON `quotes` (`seller_id`);--> statement-breakpoint
CREATE TABLE `offer_counts` (
	`facet` text NOT NULL,
	`category` text NOT NULL,
	`key` text NOT NULL,
	`label` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`facet`, `category`, `key`, `label`)
);
--> statement-breakpoint
CREATE INDEX `offer_counts_emptied` ON `offer_counts` (`facet`) WHERE count = 0;--> statement-breakpoint
CREATE TABLE `search_words` (
	`word` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL,
	`is_filed` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `search_words_unfiled` ON `search_words` (`is_filed`) WHERE is_filed = 0;--> statement-breakpoint
CREATE TABLE `word_variants` (
	`variant` text NOT NULL,
	`word` text NOT NULL,
	PRIMARY KEY(`variant`, `word`)
);
--> statement-breakpoint
CREATE TABLE `offer_changes` (
	`offer_seq` integer PRIMARY KEY NOT NULL,
	`earlier_document` text
);
--> statement-breakpoint
CREATE TABLE `want_anchors` (
	`token` text NOT NULL,
	`want_id` text NOT NULL,
	PRIMARY KEY(`token`, `want_id`)
);
--> statement-breakpoint
CREATE INDEX `want_anchors_by_want` ON `want_anchors` (`want_id`);--> statement-breakpoint
CREATE TABLE `want_candidates` (
	`want_id` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `wants` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`participant_id` text NOT NULL,
	`name` text NOT NULL,
	`search` text NOT NULL,
	`expression` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`participant_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `wants_id_unique` ON `wants` (`id`);--> statement-breakpoint
CREATE INDEX `wants_by_participant` ON `wants` (`participant_id`);--> statement-breakpoint
CREATE TABLE `outbox` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`subject_id` text NOT NULL,
	`lane` text NOT NULL,
	`status` text NOT NULL,
	`attempts` integer NOT NULL,
	`due_at` text NOT NULL,
	`last_error` text,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `outbox_id_unique` ON `outbox` (`id`);--> statement-breakpoint
CREATE INDEX `outbox_due` ON `outbox` (`due_at`) WHERE status = 'pending';--> statement-breakpoint
CREATE INDEX `outbox_by_status` ON `outbox` (`status`);